#include "client/qt/account/sign_in_page.hpp"

#include "client/qt/media/illustration.hpp"

#include "client/qt/account/account_contents.hpp"
#include "client/qt/base/language.hpp"
#include "client/qt/base/wording.hpp"
#include "client/qt/board/how_to_play.hpp"
#include "client/qt/widgets/ui.hpp"
#include "common/base/limits.hpp"
#include "common/base/message_ids.hpp"
#include "common/base/text.hpp"
#include "common/game/room_code.hpp"

#include <QButtonGroup>

namespace pairlez::qt {
namespace {

QWidget* make_introduction() {
    QWidget* introduction = ui::box(ui::column(
        {ui::stretch,
         ui::column({ui::row({new Illustration("pair", {240, 150}), ui::stretch}), ui::label("Pairlez", "banner"),
                     ui::paragraph(SignInPage::tr("The memory game that teaches words."), "heading")},
                    0),
         new HowToPlay, ui::stretch},
        24));
    introduction->setFixedWidth(370);
    return introduction;
}

Error lost_link() {
    return {ErrorCode::disconnected, msg::disconnected};
}

} // namespace

SignInPage::SignInPage(WindowSession& session, ServerConnection& connection, bool wants_to_log_in)
    : session_(session), connection_(connection), log_in_tab_(ui::button(
                                                      tr("Log in"), "tab_log_in", [this] { show_mode(); }, "tab")),
      sign_up_tab_(ui::button(
          tr("Sign up"), "tab_sign_up", [this] { show_mode(); }, "tab")),
      name_error_(ui::paragraph("", "error", "name_error")),
      password_error_(ui::paragraph("", "error", "password_error")),
      other_error_(ui::paragraph("", "error", "other_error")),
      submit_(ui::button("", "submit", [this] { submit(); }, "primary")) {
    QFrame* panel = ui::panel(make_form(), 28);
    panel->setFixedWidth(400);
    QPushButton* settings =
        ui::button(tr("Language and settings…"), "settings", [this] { Q_EMIT settings_wanted(); }, "quiet");
    fill_with(ui::column(
        {{ui::row({ui::stretch, make_introduction(), ui::column({ui::stretch, panel, ui::stretch}), ui::stretch}, 56),
          1},
         ui::row({settings, ui::stretch})},
        0));
    layout()->setContentsMargins(24, 12, 24, 12);

    auto* tabs = new QButtonGroup(this);
    for (QPushButton* tab : {log_in_tab_, sign_up_tab_}) {
        tab->setCheckable(true);
        tabs->addButton(tab);
    }
    const auto& guest = connection.client().user();
    const QString account = session.profile().recent(Profile::Recent::account_name);
    const bool logs_in = guest ? wants_to_log_in : !account.isEmpty() || session.is_visiting();
    (logs_in ? log_in_tab_ : sign_up_tab_)->setChecked(true);
    name_->setText(guest ? qs(guest->name) : account);
    setFocusProxy(name_->text().isEmpty() ? name_ : password_);
    show_mode();
}

QLayout* SignInPage::make_form() {
    name_->setObjectName("name");
    password_->setObjectName("password");
    password_->setEchoMode(QLineEdit::Password);
    remember_->setObjectName("remember");
    remember_->setChecked(true);
    auto* reveal = new QCheckBox(tr("Show password"));
    connect(reveal, &QCheckBox::toggled, this,
            [this](bool shown) { password_->setEchoMode(shown ? QLineEdit::Normal : QLineEdit::Password); });
    for (const QLineEdit* field : {name_, password_}) {
        connect(field, &QLineEdit::textEdited, this, [this] { show_error({}); });
    }
    connect(password_, &QLineEdit::returnPressed, this, &SignInPage::submit);
    connect(name_, &QLineEdit::returnPressed, this, [this] {
        if (!takes_name_as_code()) {
            password_->setFocus();
        }
    });

    const bool is_guest = connection_.client().user().has_value();
    QPushButton* other_way = is_guest || session_.is_visiting()
                                 ? ui::button(tr("Not now"), "cancel", [this] { Q_EMIT cancelled(); })
                                 : ui::button(tr("Play as a guest"), "guest", [this] { play_as_guest(); });
    QLabel* note = ui::paragraph(is_guest ? tr("If you sign up, your scores and statistics stay with you.")
                                          : tr("A guest needs only a name, and can sign up later."),
                                 "caption");
    note->setAlignment(Qt::AlignHCenter);
    if (is_guest && connection_.client().is_loopback()) {
        note->hide();
        connect(sign_up_tab_, &QPushButton::toggled, note, &QWidget::setVisible);
    }
    QWidget* tabs = ui::box(ui::row({log_in_tab_, sign_up_tab_}, 0));
    QWidget* password = ui::box(ui::column({ui::field(tr("Password"), password_), password_error_}, 4));
    if (!connection_.client().is_loopback()) {
        note->setText(tr("Encrypted. The fingerprint of %1:\n%2")
                          .arg(Wording::isolated(session_.place()),
                               Wording::fingerprint(connection_.client().identity().fingerprint)));
    }
    QPushButton* as_pupil =
        ui::button(tr("Join a lesson…"), "as_pupil", [this] { Q_EMIT session_.lesson_chosen({}); }, "quiet");
    QBoxLayout* other_ways = ui::column({other_way, note, as_pupil}, 6);
    if (is_guest) {
        as_pupil->hide();
    }
    return ui::column({tabs, ui::column({ui::field(tr("Name"), name_), name_error_}, 4), password,
                       ui::row({remember_, ui::stretch, reveal}), make_offer(), other_error_, submit_, other_ways},
                      14);
}

QWidget* SignInPage::make_offer() {
    bring_->setObjectName("bring_history");
    bring_->setChecked(true);
    history_ = ui::paragraph("", "caption", "guests_history");
    offer_ = ui::box(ui::column({bring_, history_}, 2));
    connect(bring_, &QCheckBox::toggled, this, &SignInPage::show_mode);
    if (connection_.client().user()) {
        AccountContents::count(connection_, proto::AccountBelongings{}, this, [this](const QString& list) {
            belongings_ = list;
            show_mode();
        });
    }
    return offer_;
}

void SignInPage::show_mode() {
    const bool signing_up = sign_up_tab_->isChecked();
    offer_->setHidden(signing_up || belongings_.isEmpty());
    history_->setText(
        (bring_->isChecked() ? tr("Your account gains %1.") : tr("You lose %1, for good.")).arg(belongings_));
    ui::set_role(history_, bring_->isChecked() ? "caption" : "error");
    submit_->setText(signing_up ? tr("Create account") : tr("Log in"));
    password_->setPlaceholderText(signing_up ? tr("%1 characters or more").arg(limits::shortest_password) : "");
    show_error({});
}

/// A pupil's code is secret, so it must never become a name that others see.
bool SignInPage::takes_name_as_code() {
    const QString typed = name_->text().trimmed();
    if (!looks_like_pupil_code(typed.toStdString())) {
        return false;
    }
    name_->clear();
    Q_EMIT session_.lesson_chosen({}, typed);
    return true;
}

void SignInPage::submit() {
    // An account from an earlier version may have such a name.
    if ((sign_up_tab_->isChecked() || password_->text().isEmpty()) && takes_name_as_code()) {
        return;
    }
    const std::string name = name_->text().toStdString();
    const std::string password = password_->text().toStdString();
    // Earlier versions let an account have a name that cannot be seen.
    const bool may_be_old = !sign_up_tab_->isChecked() && !text::clean(name).empty() && !text::has_visible(name);
    if (const auto checked = checked_name(name); !checked && !may_be_old) {
        show_error(checked.error());
    } else if (password.empty()) {
        show_error({ErrorCode::bad_request, msg::password_needed, "password"});
    } else if (sign_up_tab_->isChecked()) {
        send(proto::AuthSignup{name, password});
    } else if (connection_.client().user()) {
        log_guest_in({name, password});
    } else {
        send(proto::AuthLogin{name, password});
    }
}

/// Uses a separate connection, so that a wrong password costs the guest neither their room nor their sign-in.
void SignInPage::log_guest_in(const proto::AuthLogin& request) {
    if (std::exchange(waiting_, true)) {
        return;
    }
    auto* trial = new ServerConnection(session_.network(), connection_.client().address(), this);
    const auto take = [this, trial](const Result<proto::SignedIn>& reply) {
        DeleteLater()(trial);
        waiting_ = false;
        if (!reply) {
            show_error(reply.error());
        } else if (isVisible()) { // A game may have begun meanwhile.
            session_.accounts().replace_guest(*reply, bring_->isChecked(), remember_->isChecked());
        }
    };
    connect(trial, &ServerConnection::greeted, this, [=, this] {
        trial->client().identity().id == connection_.client().identity().id ? trial->call(request, this, take)
                                                                            : take(lost_link());
    });
    connect(trial, &ServerConnection::failed, this, [take] { take(lost_link()); });
}

void SignInPage::play_as_guest() {
    if (takes_name_as_code()) {
        return;
    }
    const QString name = name_->text().trimmed();
    send(proto::AuthGuest{name.isEmpty() ? std::nullopt : std::optional(name.toStdString())});
}

template <class Request>
void SignInPage::send(Request request) {
    if (std::exchange(waiting_, true)) {
        return;
    }
    connection_.call(std::move(request), this, [this](const Result<proto::SignedIn>& reply) {
        waiting_ = false;
        reply ? session_.accounts().signed_in(*reply, remember_->isChecked()) : show_error(reply.error());
    });
}

void SignInPage::show_error(const Error& error) {
    const QString message = sentence_for(error);
    QString unplaced = message;
    for (const auto& [field, label] : {std::pair{name_, name_error_}, {password_, password_error_}}) {
        const bool at_fault = field->objectName() == qs(error.field);
        ui::say(label, at_fault ? message : "");
        ui::set_role(field, at_fault ? "invalid" : "");
        if (at_fault) {
            field->setFocus();
            unplaced.clear();
        }
    }
    ui::say(other_error_, unplaced);
}

} // namespace pairlez::qt
