avoidance_test(formats LIBRARIES formats)
