waymark_layer(ui waymark_lab)
# These visit every pixel of the ground, which takes seconds unless they are optimised.
set_source_files_properties(field/terrain/ground.cpp field/terrain/terrain_shapes.cpp PROPERTIES COMPILE_OPTIONS -O2)
