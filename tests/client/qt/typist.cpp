#include "tests/client/qt/typist.hpp"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>

namespace pairlez::test {

qt::WordGrid& Typist::grid() const {
    wait_until([&] { return find<qt::WordGrid>("words").words().draft() != nullptr; }, "a set to open");
    return find<qt::WordGrid>("words");
}

void Typist::start_set(const QString& name) const {
    grid();
    click("new_set");
    type("dialog/set_name", name);
    click("dialog/confirm");
    wait_for_words({});
    wait_until_saved();
}

void Typist::open_set(const QString& name) const {
    auto& list = find<QListWidget>("sets");
    wait_until([&] { return !list.findItems(name + " · ", Qt::MatchStartsWith).isEmpty(); }, name + " to be listed");
    list.setCurrentItem(list.findItems(name + " · ", Qt::MatchStartsWith).first());
    wait_until([&] { return text_of("set_title") == name; }, name + " to open");
}

void Typist::keys(const QString& text) const {
    for (const QChar character : text) {
        if (character == '\t' || character == '\n') {
            press(character == '\t' ? Qt::Key_Tab : Qt::Key_Return);
        } else {
            QTest::sendKeyEvent(QTest::Click, focused_in(grid()), Qt::Key_A, QString(character), {});
        }
    }
}

void Typist::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(focused_in(grid()), key, modifiers);
}

void Typist::click_cell(int row, int column, Qt::KeyboardModifiers modifiers) const {
    const QModelIndex cell = grid().words().index(row, column);
    focused_in(grid());
    grid().scrollTo(cell);
    QTest::mouseClick(grid().viewport(), Qt::LeftButton, modifiers, grid().visualRect(cell).center());
}

void Typist::paste(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

QStringList Typist::words() const {
    QStringList words;
    for (const QStringList& cells : rows_of("words")) {
        words << cells[0] + '=' + cells[1] + (cells[2].isEmpty() ? "" : " (" + cells[2] + ')');
    }
    words.removeLast();
    return words;
}

void Typist::wait_for_words(const QStringList& expected) const {
    try {
        wait_until([&] { return words() == expected; }, expected.join(", "));
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(failure.what() + ("; the grid has " + words().join(", ").toStdString()));
    }
}

void Typist::wait_until_saved() const {
    wait_for_text("saving", "Saved");
}

} // namespace pairlez::test
