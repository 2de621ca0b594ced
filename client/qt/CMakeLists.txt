set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # The moc of Qt 6.4 cannot parse <concepts>, and has no need to.

pairlez_library(desktop
  FOLDERS base widgets media sound connection library session files sets board progress recall study results pupil account lobby teacher shell
  PUBLIC pairlez_client pairlez_embed pairlez_wordlist Qt6::Svg Qt6::Widgets
  PRIVATE pairlez_manual Qt6::Concurrent Qt6::GuiPrivate Qt6::Multimedia Qt6::Network Qt6::TextToSpeech PkgConfig::qrcodegen
  PRECOMPILE <QtWidgets> <filesystem> <thread> <client/core/client.hpp>)
set(shared "${PROJECT_SOURCE_DIR}/common/assets")
file(GLOB assets CONFIGURE_DEPENDS "${shared}/look.css" "${shared}/*.svg" "${shared}/*/*.svg" "${shared}/sounds/*.wav")
qt_add_resources(pairlez_desktop assets PREFIX / BASE "${shared}" FILES ${assets})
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
target_compile_options(pairlez_desktop PRIVATE $<$<CONFIG:Release>:-O1>) # Qt does the heavy work, and this builds faster.

add_executable(pairlez main.cpp)
target_link_libraries(pairlez PRIVATE pairlez_desktop)
