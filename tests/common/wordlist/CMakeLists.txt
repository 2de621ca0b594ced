pairlez_library(wordlist_fixtures
  SOURCES fixtures.cpp
  PUBLIC pairlez_wordlist
  PRIVATE fmt::fmt PkgConfig::zip PkgConfig::zstd SQLiteCpp)

pairlez_test(wordlist
  SOURCES anki_test.cpp delimited_test.cpp header_test.cpp kvtml_test.cpp limits_test.cpp spreadsheet_test.cpp
          typed_test.cpp writer_test.cpp
  LINK pairlez_wordlist_fixtures rapidcheck_gtest GTest::gtest_main)

add_test(NAME Admin.PreviewsWordLists COMMAND bash "${PROJECT_SOURCE_DIR}/tests/e2e/admin_test.sh"
         $<TARGET_FILE:pairlez-admin>)

add_executable(bench_import EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/bench/import_speed.cpp")
target_link_libraries(bench_import PRIVATE pairlez_wordlist_fixtures fmt::fmt)
