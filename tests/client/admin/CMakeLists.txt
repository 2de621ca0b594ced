pairlez_test(admin
  SOURCES ../terminal/program.cpp commands_test.cpp prompt_test.cpp
  LINK pairlez_embed nlohmann_json::nlohmann_json GTest::gtest_main)
add_dependencies(test_admin pairlez-admin pairlez-server pairlez-tty)
