pairlez_test(terminal
  SOURCES lan_test.cpp layout_test.cpp location_test.cpp numbers_test.cpp program.cpp words_test.cpp
  LINK pairlez_terminal pairlez_runtime pairlez_test_crowd GTest::gtest_main)
add_dependencies(test_terminal pairlez-tty)
