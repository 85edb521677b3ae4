avoidance_test(structure LIBRARIES certify info)
