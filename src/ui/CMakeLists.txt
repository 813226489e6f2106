waymark_layer(ui waymark_sim $<TARGET_NAME_IF_EXISTS:waymark_io> $<TARGET_NAME_IF_EXISTS:waymark_lab>)
