waymark_layer(platform waymark_json)
