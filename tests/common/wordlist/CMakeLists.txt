pairlez_library(wordlist_fixtures
  SOURCES fixtures.cpp
  PUBLIC pairlez_wordlist
  PRIVATE fmt::fmt PkgConfig::zip PkgConfig::zstd SQLiteCpp ZLIB::ZLIB)

pairlez_test(wordlist
  SOURCES formats/anki_test.cpp text/csv_test.cpp steps/header_test.cpp formats/kvtml_test.cpp limits_test.cpp formats/spreadsheet_test.cpp
          steps/columns_test.cpp steps/quiz_test.cpp steps/side_by_side_test.cpp
          text/typed_list_test.cpp writer_test.cpp
          formats/media_test.cpp formats/document_test.cpp formats/html_page_test.cpp pupils/class_list_test.cpp
          pupils/school_list_test.cpp
  LINK pairlez_wordlist_fixtures rapidcheck_gtest GTest::gtest_main)

add_test(NAME Admin.PreviewsWordLists COMMAND bash "${PROJECT_SOURCE_DIR}/tests/e2e/admin_test.sh"
         $<TARGET_FILE:pairlez-admin>)

add_executable(bench_import EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/bench/import_speed.cpp")
target_link_libraries(bench_import PRIVATE pairlez_wordlist_fixtures fmt::fmt)
