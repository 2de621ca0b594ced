pairlez_library(manual
  FOLDERS .
  PUBLIC pairlez_common
  PRIVATE PkgConfig::md4c_html)
pairlez_embed(pairlez_manual manual_source_files *.md live-view.png BASE "${PROJECT_SOURCE_DIR}/docs")
