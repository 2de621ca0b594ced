#include "client/qt/shell/main_window.hpp"

#include <QTimer>

#include "client/qt/shell/help_dialog.hpp"

#include "client/qt/media/image.hpp"

#include "client/qt/account/look_dialog.hpp"

#include "client/qt/account/account_dialogs.hpp"
#include "client/qt/account/preferences_dialog.hpp"
#include "client/qt/pupil/join_dialog.hpp"
#include "client/qt/pupil/pupil_page.hpp"
#include "client/qt/pupil/summary_dialog.hpp"
#include "client/qt/sets/set_editor.hpp"
#include "client/qt/sound/sound_button.hpp"
#include "client/qt/widgets/tab_order.hpp"
#include "client/qt/widgets/ui.hpp"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>

namespace pairlez::qt {

MainWindow::MainWindow(const Options& options) : session_(options) {
    setWindowTitle("Pairlez");
    setWindowIcon(Image::asset("icon").pixmap({128, 128}, 1));
    setLayout(ui::column({}, 0));
    make_bars();
    setAcceptDrops(true);
    setMinimumSize(1024, 640);
    const QString geometry = session_.profile().recent(Profile::Recent::window_size);
    if (!restoreGeometry(QByteArray::fromBase64(geometry.toLatin1()))) {
        resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    }
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Comma), this, this, &MainWindow::ask_for_preferences);

    new QShortcut(Qt::Key_F1, this, this, [this] { act(AccountAction::help); });
    connect(&router_, &PageRouter::changed, this, &MainWindow::refresh);
    connect(&router_, &PageRouter::tab_wanted, this, &MainWindow::show_tab);
    connect(&router_, &PageRouter::settings_wanted, this, &MainWindow::ask_for_preferences);
    connect(&session_, &WindowSession::changed, this, &MainWindow::refresh);
    connect(&session_, &WindowSession::noticed, toast_, &Toast::say);
    connect(&session_, &WindowSession::lesson_chosen, this,
            [this](const QString& lesson, const QString& code) { new JoinLessonDialog(this, session_, lesson, code); });
    connect(&session_, &WindowSession::lesson_ended, this,
            [this](const proto::LessonView& farewell) { new SummaryDialog(this, farewell.summary.value(), speech_); });
    connect(&speech_, &Speech::noticed, toast_, &Toast::say);
    connect(&session_, &WindowSession::distrusted, this,
            [this](const client::ServerIdentity& server, const std::function<void()>& again) {
                AccountDialogs::question_certificate(this, server, [this, server, again] {
                    session_.network().trust().accept(server);
                    again();
                });
            });
    refresh();
}

MainWindow::~MainWindow() {
    session_.profile().set_recent(Profile::Recent::window_size, QString::fromLatin1(saveGeometry().toBase64()));
    hide(); // Hiding saves a cell that is still being typed in.
    session_.close();
    // Pages refer to the session, which would otherwise be destroyed first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::make_bars() {
    const Tab tab = nav_bar_ != nullptr ? nav_bar_->tab() : Tab::play;
    delete nav_bar_;
    delete reconnect_bar_;
    nav_bar_ = new NavBar(new SoundButton(sounds_));
    reconnect_bar_ = new ReconnectBar([this] { go_home(); });
    nav_bar_->set_tab(tab);
    layout()->addWidget(reconnect_bar_);
    layout()->addWidget(nav_bar_);
    connect(nav_bar_, &NavBar::tab_chosen, this, &MainWindow::refresh);
    connect(nav_bar_, &NavBar::action_chosen, this, &MainWindow::act);
}

void MainWindow::ask_for_preferences() {
    const std::filesystem::path& folder = session_.options().data_dir;
    new PreferencesDialog(this, Preferences::load(folder), [this, folder](const Preferences& chosen) {
        const bool is_resized = chosen.size_percent != Preferences::load(folder).size_percent;
        chosen.save(folder);
        chosen.apply();
        if (is_resized) {
            QTimer::singleShot(0, this, &MainWindow::reopen); // The dialog must close first.
        }
        make_bars();
        router_.forget_page();
        refresh();
    });
}

/// A window on the screen keeps the scale that it was opened with.
void MainWindow::reopen() {
    const QSize before = size();
    hide();
    destroy();
    resize(before.boundedTo(screen()->availableSize()));
    show();
}

void MainWindow::refresh() {
    nav_bar_->set_tab(router_.follow_session(nav_bar_->tab()));
    const ServerConnection* connection = session_.active();
    const auto lesson = connection != nullptr ? connection->client().lesson() : std::nullopt;
    sounds_.set_silenced(lesson && lesson->muted);
    if (const auto user = connection != nullptr ? connection->client().user() : std::nullopt) {
        nav_bar_->show_standing({*user, session_.place(), session_.is_visiting(), session_.is_in_lesson()});
    }

    const bool has_reconnected = !reconnect_bar_->isHidden() && !session_.is_reconnecting();
    if (router_.choose_page(nav_bar_->tab(), has_reconnected)) {
        if (page_ != nullptr) {
            page_->hide();
            page_->deleteLater(); // This call may have come from one of its buttons.
        }
        nav_bar_->setVisible(router_.has_nav_bar());
        page_ = router_.make_page();
        layout()->addWidget(page_);
        page_->show();
        page_->setFocus();
        confetti_->hide();
        QTimer::singleShot(0, toast_, &Toast::find_place); // By then the page is laid out.
    }
    show_reconnection();
    page_->refresh();
    give_cues();
}

void MainWindow::show_reconnection() {
    if (session_.is_reconnecting()) {
        reconnect_bar_->show_for(session_.place(), session_.active()->state().is_playing(), session_.is_visiting());
    } else {
        reconnect_bar_->hide();
    }
}

void MainWindow::give_cues() {
    const ServerConnection* connection = session_.active();
    const auto before = std::exchange(last_heard_, connection != nullptr ? connection->state().game() : std::nullopt);
    if (!before || !last_heard_) {
        return;
    }
    for (const Cue cue : cues_between(*before, *last_heard_, session_.partner().connection() != nullptr)) {
        sounds_.play(cue);
        if (cue == Cue::celebration) {
            confetti_->celebrate();
        }
    }
}

void MainWindow::show_tab(Tab tab) {
    nav_bar_->set_tab(tab);
    refresh();
}

bool MainWindow::focusNextPrevChild(bool next) {
    return ui::move_focus(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* dragged = event->mimeData();
    if (nav_bar_->isVisible() &&
        (dragged->hasImage() || (dragged->hasUrls() ? dragged->urls().value(0).isLocalFile() : dragged->hasText()))) {
        event->setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (page_->editor() == nullptr) {
        show_tab(Tab::sets);
    }
    if (SetEditor* editor = page_->editor(); editor != nullptr && MediaAttacher::can_take(*event->mimeData())) {
        editor->take_media(*event->mimeData(), mapToGlobal(event->position().toPoint()));
    } else if (editor != nullptr) {
        const QList<QUrl> files = event->mimeData()->urls();
        files.isEmpty() ? editor->import_text(event->mimeData()->text(), event->mimeData()->html())
                        : editor->import_file(files.first().toLocalFile());
        if (files.size() > 1) {
            toast_->say(tr("Files are imported one at a time. This is the first."));
        }
    }
}

void MainWindow::act(AccountAction action) {
    switch (action) {
    case AccountAction::look:
        new LookDialog(page_, session_, *session_.active());
        break;
    case AccountAction::help:
        new HelpDialog(this);
        break;
    case AccountAction::settings:
        ask_for_preferences();
        break;
    case AccountAction::log_in:
    case AccountAction::sign_up:
        router_.offer_sign_in(action);
        break;
    case AccountAction::change_password:
        AccountDialogs::change_password(page_, session_);
        break;
    case AccountAction::export_data:
        AccountDialogs::export_data(page_, session_);
        break;
    case AccountAction::delete_account:
        AccountDialogs::delete_account(page_, session_);
        break;
    case AccountAction::sign_out:
        AccountDialogs::sign_out(page_, session_);
        break;
    case AccountAction::go_home:
        go_home();
        break;
    }
}

void MainWindow::go_home() {
    session_.is_guest_pupil() ? PupilPage::ask_to_leave(page_, true, [this] { session_.go_home(); })
                              : session_.go_home();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (may_close_ || !(session_.is_serving_others() || session_.is_guest_pupil())) {
        if (session_.is_pupil()) {
            session_.go_home(); // Whoever opens the window next may be somebody else.
        }
        return;
    }
    event->ignore();
    if (std::ranges::any_of(findChildren<QDialog*>(Qt::FindDirectChildrenOnly), &QWidget::isVisible)) {
        return;
    }
    const auto close_now = [this] {
        may_close_ = true;
        close();
    };
    if (session_.is_guest_pupil()) {
        PupilPage::ask_to_leave(this, true, close_now);
    } else {
        ui::confirm(this, tr("Close Pairlez while you are hosting?"),
                    tr("Whoever has joined you will be disconnected. Games and lessons are saved, and carry on when "
                       "you are all back."),
                    tr("Close"), close_now);
    }
}

} // namespace pairlez::qt
