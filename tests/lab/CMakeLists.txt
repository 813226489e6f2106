waymark_tests(lab waymark_lab)
