waymark_tests(ui waymark_ui)
