find_package(GTest REQUIRED)
if(NOT WIN32)
  find_package(rapidcheck REQUIRED)
endif()
include(GoogleTest)

add_compile_options($<$<CONFIG:Release>:-O0>) # The code under test is optimised; the tests only need to build fast.
if(MINGW)
  add_compile_options(-O1) # Without it an object has more names than the format can hold.
endif()
if(PAIRLEZ_SANITIZE MATCHES "undefined")
  add_compile_options(-fno-sanitize=undefined) # The code under test keeps it. Here it would only slow the build.
endif()
add_compile_definitions(PAIRLEZ_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PAIRLEZ_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# pairlez_test(NAME [GLOBS ...] [SOURCES ...] LINK ...) makes test_NAME, with a CTest test for each of its cases.
function(pairlez_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "GLOBS;SOURCES;LINK")
  if(arg_GLOBS)
    file(GLOB found CONFIGURE_DEPENDS ${arg_GLOBS})
  endif()
  add_executable(test_${name} ${found} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${arg_LINK} GTest::gmock)
  pairlez_program(test_${name} "Pairlez tests")
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name})
endfunction()

pairlez_library(test_support
  SOURCES support/person.cpp support/scene.cpp support/schema.cpp support/world.cpp
  PUBLIC pairlez_runtime pairlez_store nlohmann_json::nlohmann_json GTest::gmock
  PRIVATE spdlog::spdlog)
target_compile_definitions(pairlez_test_support PRIVATE VALIJSON_USE_EXCEPTIONS=1)

file(GLOB rules CONFIGURE_DEPENDS common/base/*_test.cpp common/game/*_test.cpp common/words/*_test.cpp server/rules/*_test.cpp)
if(NOT rapidcheck_FOUND) # It is not among the libraries that are built for Windows.
  list(FILTER rules EXCLUDE REGEX "(pair_graph|properties|set_check)_test")
endif()
pairlez_test(rules
  SOURCES ${rules}
  LINK pairlez_rules pairlez_proto $<TARGET_NAME_IF_EXISTS:rapidcheck_gtest> GTest::gtest_main)

pairlez_test(computer
  SOURCES server/computer/opponent_test.cpp
  LINK pairlez_computer GTest::gtest_main)

pairlez_test(server
  GLOBS server/app/*_test.cpp server/app/*/*_test.cpp server/store/*_test.cpp
  SOURCES proto/codec_test.cpp proto/manual_test.cpp
  LINK pairlez_test_support spdlog::spdlog SQLiteCpp SQLite::SQLite3 GTest::gtest_main)

if(WIN32) # The other suites start processes, or use terminals and namespaces, as Linux does.
  return()
endif()

pairlez_library(test_crowd
  SOURCES support/crowd.cpp support/ledger.cpp support/school.cpp support/server_process.cpp
  PUBLIC pairlez_client pairlez_runtime pairlez_store fmt::fmt)
add_dependencies(pairlez_test_crowd pairlez-server)

pairlez_test(simulation
  SOURCES sim/lesson_wishes.cpp sim/machine.cpp sim/player.cpp sim/player_wishes.cpp sim/simulation_test.cpp
  LINK pairlez_allocator pairlez_test_crowd spdlog::spdlog GTest::gtest_main)
# The linker takes the first copy of a template that it meets, so an unoptimised one here would slow the product too.
foreach(runs_long IN ITEMS pairlez_test_support pairlez_test_crowd test_simulation)
  target_compile_options(${runs_long} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()

if(NOT PAIRLEZ_SANITIZE) # It counts allocations, which the sanitizers take over.
  pairlez_test(work
    SOURCES work/work_test.cpp work/work_meter.cpp
    LINK pairlez_test_support SQLite::SQLite3 GTest::gtest_main)
  target_compile_options(test_work PRIVATE $<$<CONFIG:Release>:-O2>)
endif()

pairlez_test(network
  SOURCES client/core/address_test.cpp client/core/client_test.cpp client/core/room_state_test.cpp
          client/core/history_test.cpp client/core/room_events_test.cpp client/core/trust_test.cpp
          e2e/bad_clients_test.cpp e2e/crash_test.cpp e2e/lesson_test.cpp e2e/server_test.cpp e2e/upload_test.cpp
          proto/discovery_test.cpp server/net/forwarding_test.cpp server/net/http_routes_test.cpp
          server/net/crowd_control_test.cpp e2e/certificate_test.cpp e2e/proxy_test.cpp e2e/refusals_test.cpp
  LINK pairlez_test_crowd pairlez_net pairlez_runtime nlohmann_json::nlohmann_json GTest::gtest_main)

add_executable(bench_server EXCLUDE_FROM_ALL bench/server_dealing.cpp bench/server_gradebook.cpp
               bench/server_history.cpp bench/server_lesson.cpp bench/server_load.cpp bench/server_media.cpp
               bench/server_study.cpp)
target_link_libraries(bench_server PRIVATE pairlez_allocator pairlez_test_crowd pairlez_runtime CLI11::CLI11 SQLiteCpp)
target_compile_options(bench_server PRIVATE -O2)

if(PAIRLEZ_DESKTOP)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  pairlez_library(test_desktop_support
    SOURCES client/qt/player.cpp client/qt/typist.cpp
    PUBLIC pairlez_desktop pairlez_runtime Qt6::Test Qt6::Network GTest::gmock)
  pairlez_test(desktop
    GLOBS client/qt/*/*_test.cpp
    SOURCES client/qt/main.cpp
    LINK pairlez_test_desktop_support pairlez_test_crowd)
  add_test(NAME Translations.AreComplete COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/client/qt/translations_test.sh"
           $<TARGET_FILE:Qt6::lupdate> "${PROJECT_SOURCE_DIR}")

  add_executable(bench_click EXCLUDE_FROM_ALL bench/click_latency.cpp)
  target_link_libraries(bench_click PRIVATE pairlez_test_desktop_support)
  add_executable(bench_frames EXCLUDE_FROM_ALL bench/frame_time.cpp)
  target_link_libraries(bench_frames PRIVATE pairlez_test_desktop_support)
  add_executable(bench_grid EXCLUDE_FROM_ALL bench/grid_speed.cpp)
  target_link_libraries(bench_grid PRIVATE pairlez_test_desktop_support)
  add_executable(play_cues EXCLUDE_FROM_ALL trials/play_cues.cpp)
  target_link_libraries(play_cues PRIVATE pairlez_test_desktop_support)
endif()

add_test(NAME Programs.FollowTheConventions COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/e2e/programs_test.sh"
         $<TARGET_FILE:pairlez-server> $<$<TARGET_EXISTS:pairlez>:$<TARGET_FILE_DIR:pairlez-server>/pairlez>)
add_test(NAME Service.WaitsForTheNetwork COMMAND bash -c "grep -x Wants=$1 \"$0\" && grep -x After=$1 \"$0\""
         "${PROJECT_SOURCE_DIR}/packaging/pairlez-server.service" network-online.target)
add_test(NAME Architecture.IncludesPointOneWay COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/includes_test.sh"
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

set_target_properties(pairlez_print_schema PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME Schema.IsUpToDate COMMAND bash -c "\"$0\" | diff \"$1\" - || { echo 'Build the update_schema target.'; false; }"
         $<TARGET_FILE:pairlez_print_schema> "${PROJECT_SOURCE_DIR}/proto/schema.json")

add_subdirectory(common/wordlist)
add_subdirectory(client/admin)
add_subdirectory(client/terminal)
add_subdirectory(fuzz)
if(NOT PAIRLEZ_SANITIZE)
  add_subdirectory(web)
endif()
