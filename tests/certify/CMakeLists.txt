avoidance_test(certify
  SOURCES
    judge.cpp
    mutation_test.cpp
    samples.cpp
    writers_test.cpp
  LIBRARIES certify)
