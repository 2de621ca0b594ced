# These need node and chromium on the PATH, and `npm ci` in the project's root. ./run test sees to all three.
foreach(suite IN ITEMS admin classes desk files games guests joining lesson look media messages repeats rooms sets sharing state
                       study week)
  add_test(NAME Browser.${suite} COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/${suite}.test.js")
  set_tests_properties(Browser.${suite} PROPERTIES LABELS browser COST 60 # The long ones start first.
                       ENVIRONMENT PAIRLEZ_SERVER=$<TARGET_FILE:pairlez-server>)
endforeach()

if(PAIRLEZ_DESKTOP)
  pairlez_test(browser SOURCES desktop_test.cpp ../client/qt/main.cpp LINK pairlez_test_desktop_support)
endif()
