waymark_tests(api waymark::waymark)
