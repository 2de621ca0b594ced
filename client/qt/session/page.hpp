#pragma once

#include "client/qt/session/window_session.hpp"

#include <QLayout>
#include <QWidget>

namespace pairlez::qt {

class SetEditor;

/// One screen. It is made when it is needed and discarded afterwards, so it serves one server and one user.
class Page : public QWidget {
public:
    /// Called when the page first shows, and whenever the session changes while it does.
    virtual void refresh() {}

    /// Where a word list that is dropped on the page goes, if it has such a place.
    virtual SetEditor* editor() { return nullptr; }

protected:
    /// Lays the page out inside the usual margins.
    void fill_with(QLayout* content) {
        setLayout(content);
        content->setContentsMargins(28, 18, 28, 24);
    }
};

} // namespace pairlez::qt
