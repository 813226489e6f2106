waymark_layer(sim)
