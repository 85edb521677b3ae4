avoidance_test(certify LIBRARIES certify)
