#pragma once

#include "client/qt/sets/media_attacher.hpp"
#include "client/qt/sets/word_grid.hpp"
#include "client/qt/sound/speech.hpp"
#include <QMenu>

namespace pairlez::qt {

/// The two menus that change the picture and the recording of the cell at the grid's cursor.
class MediaButtons : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(MediaButtons)

public:
    MediaButtons(WindowSession& session, WordGrid& grid, MediaAttacher& attacher);

private:
    void fill_menu(QMenu& menu, Medium medium);
    void ask_for_folder();

    WindowSession& session_;
    WordGrid& grid_;
    MediaAttacher& attacher_;
};

} // namespace pairlez::qt
