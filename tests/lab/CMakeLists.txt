find_package(pugixml REQUIRED)
waymark_tests(lab waymark_lab pugixml::pugixml)
