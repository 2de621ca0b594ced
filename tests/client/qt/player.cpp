#include "tests/client/qt/player.hpp"

#include "client/qt/base/wording.hpp"
#include "tests/support/memory.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

namespace pairlez::test {

void wait_until(const std::function<bool()>& condition, const QString& what) {
    if (!QTest::qWaitFor(condition, 30'000)) {
        throw std::runtime_error("Waited in vain for " + what.toStdString());
    }
}

QWidget* focused_in(QWidget& widget) {
    widget.activateWindow();
    wait_until([&] { return QApplication::activeWindow() == widget.window(); }, "the window to be active");
    if (!widget.isAncestorOf(QApplication::focusWidget())) {
        widget.setFocus();
    }
    return QApplication::focusWidget();
}

Player::Player(const std::filesystem::path& data_dir, std::optional<client::Address> server, int hosting_port)
    : Player(qt::Options{data_dir, std::move(server), hosting_port}) {}

Player::Player(const qt::Options& options) : window_(options) {
    window_.speech().set_voice(
        std::make_unique<FakeVoice>(QList{QLocale("en"), QLocale("fr-CA"), QLocale("fr")}, heard_));
    window_.resize(1280, 720);
    window_.show();
}

QWidget* Player::showing(const QString& path) const {
    const QWidget* parent = path.contains('/') ? showing(path.section('/', 0, -2)) : &window_;
    if (parent == nullptr) {
        return nullptr;
    }
    const auto named = parent->findChildren<QWidget*>(path.section('/', -1));
    const auto found = std::ranges::find_if(named, &QWidget::isVisible);
    return found == named.end() ? nullptr : *found;
}

void Player::click(const QString& path) const {
    wait_until([&] { return showing(path) != nullptr && showing(path)->isEnabled(); }, path + " to be enabled");
    QWidget* widget = showing(path);
    const bool has_box = widget->inherits("QCheckBox");
    QTest::mouseClick(widget, Qt::LeftButton, {}, has_box ? QPoint(6, widget->height() / 2) : QPoint());
}

void Player::type(const QString& path, const QString& text) const {
    auto& field = find<QLineEdit>(path);
    field.selectAll();
    QKeyEvent keys(QEvent::KeyPress, text.isEmpty() ? Qt::Key_Delete : 0, {}, text);
    QCoreApplication::sendEvent(&field, &keys);
}

void Player::choose(const QString& combo_box, const QString& entry) const {
    auto& box = find<QComboBox>(combo_box);
    wait_until([&] { return box.findText(entry, Qt::MatchStartsWith) >= 0; }, entry + " to be offered");
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(entry, Qt::MatchStartsWith), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    wait_until([&] { return text_of(combo_box).startsWith(entry); }, entry + " to be chosen");
}

void Player::choose_in_menu(const QString& button, const char* entry) const {
    click(button);
    choose_in_open_menu(entry);
}

void Player::choose_in_open_menu(const char* entry) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    auto* action = menu->findChild<QAction*>(entry);
    ASSERT_TRUE(action != nullptr && action->isVisible() && action->isEnabled()) << entry;
    const QPoint place = menu->actionGeometry(action).center();
    // From Qt 6.8 a menu takes no click until the pointer has moved over it.
    for (int step = 8; step >= 0; --step) {
        QTest::mouseMove(menu->windowHandle(), place + QPoint(step, 0));
    }
    QTest::mouseClick(menu, Qt::LeftButton, {}, place);
}

QString Player::text_of(const QString& path) const {
    const QWidget* widget = showing(path);
    return widget == nullptr ? "" : widget->property(widget->inherits("QComboBox") ? "currentText" : "text").toString();
}

void Player::wait_for_text(const QString& path, const QString& part) const {
    try {
        const auto plain = [](QString text) { return text.replace(QChar::Nbsp, ' '); };
        wait_until([&] { return plain(text_of(path)).contains(plain(part)); }, path + " to say " + part);
    } catch (const std::runtime_error& failure) {
        throw std::runtime_error(failure.what() + ("; it says " + text_of(path).toStdString()));
    }
}

QList<QStringList> Player::rows_of(const QString& table) const {
    const QAbstractItemModel* model = find<QAbstractItemView>(table).model();
    wait_until([&] { return model->rowCount() > 0; }, table + " to have rows");
    QList<QStringList> rows(model->rowCount());
    for (int row = 0; row < model->rowCount(); ++row) {
        for (int column = 0; column < model->columnCount(); ++column) {
            rows[row] << model->index(row, column).data().toString();
        }
    }
    return rows;
}

QList<qt::CardButton*> Player::cards() const {
    const QWidget* board = showing("board");
    const auto buttons = board != nullptr ? board->findChildren<QPushButton*>() : QList<QPushButton*>();
    QList<qt::CardButton*> cards(buttons.size());
    for (QPushButton* button : buttons) {
        cards[button->objectName().section('_', 1).toInt()] = dynamic_cast<qt::CardButton*>(button);
    }
    return cards;
}

bool Player::can_flip() const {
    return std::ranges::any_of(cards(), &QWidget::isEnabled);
}

Player& Player::sign_up(const QString& name) {
    click("tab_sign_up");
    type("name", name);
    type("password", "correct horse");
    click("submit");
    find("account");
    return *this;
}

Player& Player::play_as_guest(const QString& name) {
    type("name", name);
    click("guest");
    find("account");
    return *this;
}

QString Player::host() {
    click("host");
    const qt::HomeServer& home = window_.session().home();
    wait_until([&] { return home.hosting().has_value(); }, "the LAN to open");
    return "127.0.0.1:" + QString::number(home.hosting().value().port.value());
}

QString Player::room_code() const {
    wait_for_text("room_title", "Room ");
    return text_of("room_title").section(' ', 1);
}

void Player::join(const QString& destination) const {
    type("destination", destination);
    click("join");
}

QString Player::start_lesson(std::optional<ClassId> of_class) {
    find("open_desk");
    const proto::LessonCreate request{{{.set = SetId("builtin-fr-food"), .pairs = 4, .reveal_ms = Millis(500)}},
                                      std::move(of_class)};
    const QString code = qt::qs(call(request).lesson.code);
    const qt::HomeServer& home = window_.session().home();
    wait_until([&] { return !home.is_local() || home.hosting().has_value(); }, "the LAN to open");
    return home.is_local() ? QString("127.0.0.1:%1 %2").arg(home.hosting().value().port.value()).arg(code) : code;
}

void Player::screenshot(const QString& name) {
    if (const QString folder = qEnvironmentVariable("PAIRLEZ_SCREENSHOTS"); !folder.isEmpty()) {
        wait_until([&] { return window_.findChild<QWidget*>("flying_card") == nullptr; }, "the cards to land");
        QTest::qWait(500);
        QWidget* dialog = QApplication::activeModalWidget();
        (dialog != nullptr ? dialog : &window_)->grab().save(folder + '/' + name + ".png");
    }
}

void start_game(Player& one, Player& other) {
    one.click("ready");
    other.click("ready");
    one.find("board");
    other.find("board");
}

namespace {

/// The same for the two cards of a pair.
std::string pair_of(const Face& face, const QList<QStringList>& words) {
    const auto* word = std::get_if<WordFace>(&face);
    if (word == nullptr) {
        return qt::Wording::face(face).toStdString();
    }
    const auto row = std::ranges::find(
        words, qt::qs(word->text), [&](const QStringList& cells) { return cells[word->side == Side::term ? 0 : 1]; });
    if (row == words.end()) {
        throw std::runtime_error(word->text + " is not in the room's grid");
    }
    return row->join('=').toStdString();
}

} // namespace

void play_until(const std::vector<Player*>& players, const QList<QStringList>& words,
                const std::function<bool()>& enough) {
    const auto sees_results = [](const Player* player) { return player->showing("headline") != nullptr; };
    const auto can_act = [](const Player* player) {
        return player->can_flip() || player->showing("continue") != nullptr;
    };
    // With no pause a card is up only between two events, so it is noted as they come.
    Memory memory;
    const QObject while_playing;
    qt::WindowSession& session = players.front()->window().session();
    QObject::connect(&session, &qt::WindowSession::changed, &while_playing, [&] {
        const GameView view = session.active()->state().game().value_or(client::CurrentGame()).view;
        for (int index = 0; index < std::ssize(view.cards); ++index) {
            if (const Face* face = face_of(view.cards[index])) {
                memory.note(index, pair_of(*face, words));
            }
        }
    });
    while (true) {
        wait_until([&] { return std::ranges::any_of(players, can_act) || std::ranges::all_of(players, sees_results); },
                   "a turn");
        const auto on_turn = std::ranges::find_if(players, can_act);
        if (on_turn == players.end() || enough()) {
            return;
        }
        const Player& player = **on_turn;
        if (!player.can_flip()) {
            player.click("continue");
            wait_until([&] { return player.showing("continue") == nullptr; }, "the miss to turn back");
            continue;
        }
        const auto cards = player.cards();
        std::set<int> down;
        std::optional<int> up;
        for (int index = 0; index < cards.size(); ++index) {
            if (cards[index]->isEnabled()) {
                down.insert(index);
            }
            up = std::holds_alternative<FaceUp>(cards[index]->card().state) ? index : up;
        }
        const int clicks_before = (*on_turn)->window().session().active()->state().game().value().view.clicks;
        QTest::mouseClick(cards[memory.choose(down, up)], Qt::LeftButton);
        for (Player* each : players) {
            const client::RoomState& state = each->window().session().active()->state();
            wait_until([&] { return state.game().value().view.clicks > clicks_before; }, "the card to turn");
        }
    }
}

void play_to_the_end(const std::vector<Player*>& players, const QList<QStringList>& words) {
    play_until(players, words, [] { return false; });
}

} // namespace pairlez::test
