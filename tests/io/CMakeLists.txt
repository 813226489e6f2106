waymark_tests(io waymark_io rapidcheck)
