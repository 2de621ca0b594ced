set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # The moc of Qt 6.4 cannot parse <concepts>, and has no need to.

pairlez_library(desktop
  FOLDERS base widgets media sound connection library session files sets board progress recall study results pupil account lobby teacher shell
  PUBLIC pairlez_client pairlez_embed pairlez_wordlist Qt6::Widgets
  PRIVATE pairlez_manual Qt6::Concurrent Qt6::GuiPrivate Qt6::Network PkgConfig::qrcodegen
  PRECOMPILE <QtWidgets> <filesystem> <thread> <client/core/client.hpp>)
if(WIN32)
  set(system system/audio_windows.cpp system/voice_windows.cpp)
  target_link_libraries(pairlez_desktop PRIVATE ole32 sapi winmm)
else()
  set(system system/qt_audio.cpp system/qt_voice.cpp)
  target_link_libraries(pairlez_desktop PRIVATE Qt6::Multimedia Qt6::TextToSpeech)
endif()
target_sources(pairlez_desktop PRIVATE ${system})
set_source_files_properties(${system} PROPERTIES UNITY_GROUP system)

set(shared "${PROJECT_SOURCE_DIR}/common/assets")
file(GLOB assets CONFIGURE_DEPENDS "${shared}/look.css" "${shared}/sounds/*.wav")
qt_add_resources(pairlez_desktop assets PREFIX / BASE "${shared}" FILES ${assets})
file(GLOB drawings CONFIGURE_DEPENDS "${shared}/*.svg" "${shared}/*/*.svg")
if(TARGET Qt6::Svg)
  target_link_libraries(pairlez_desktop PRIVATE Qt6::Svg)
  qt_add_resources(pairlez_desktop drawings PREFIX / BASE "${shared}" FILES ${drawings})
else()
  find_program(RSVG_CONVERT rsvg-convert REQUIRED)
  foreach(drawing IN LISTS drawings)
    string(REPLACE "${shared}" "${CMAKE_CURRENT_BINARY_DIR}/drawn" picture "${drawing}")
    cmake_path(REPLACE_EXTENSION picture png)
    add_custom_command(OUTPUT "${picture}" DEPENDS "${drawing}" COMMAND "${RSVG_CONVERT}" --height 400 -o "${picture}" "${drawing}")
    list(APPEND pictures "${picture}")
  endforeach()
  qt_add_resources(pairlez_desktop drawings PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}/drawn" FILES ${pictures})
endif()
file(GLOB own CONFIGURE_DEPENDS assets/*.png assets/*.qss)
qt_add_resources(pairlez_desktop own PREFIX / BASE "${CMAKE_CURRENT_SOURCE_DIR}/assets" FILES ${own})
set(messages "${PROJECT_SOURCE_DIR}/common/messages")
file(GLOB catalogues CONFIGURE_DEPENDS "${messages}/*/*.json")
list(FILTER catalogues EXCLUDE REGEX "/en\\.json$")
qt_add_resources(pairlez_desktop messages PREFIX /messages BASE "${messages}" FILES ${catalogues})
set(translations translations/pairlez_fr.ts translations/pairlez_it.ts)
set(english_plurals translations/pairlez_en.ts)
qt_add_lrelease(pairlez_desktop TS_FILES ${translations} ${english_plurals}
                QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(pairlez_desktop translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled_translations})
add_custom_target(update_translations WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
                  COMMAND Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}" . -ts ${translations}
                  COMMAND Qt6::lupdate -locations none -no-obsolete -pluralonly -I "${PROJECT_SOURCE_DIR}" .
                          -ts ${english_plurals})
target_compile_definitions(pairlez_desktop PUBLIC QT_NO_KEYWORDS)
pairlez_optimise(pairlez_desktop -O1) # Qt does the heavy work, and this builds faster.

add_executable(pairlez WIN32 main.cpp)
target_link_libraries(pairlez PRIVATE pairlez_desktop)
pairlez_program(pairlez Pairlez)
