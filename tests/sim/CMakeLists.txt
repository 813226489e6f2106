waymark_tests(sim waymark_sim rapidcheck)
