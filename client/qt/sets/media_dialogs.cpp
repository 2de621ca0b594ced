#include "client/qt/sets/media_dialogs.hpp"

#include "client/qt/base/wording.hpp"
#include "client/qt/media/picture_view.hpp"
#include "client/qt/widgets/ui.hpp"
#include <QGridLayout>

namespace pairlez::qt {

BuiltInPictureDialog::BuiltInPictureDialog(QWidget* parent, MediaStore& store,
                                           const std::function<void(const std::string& id)>& chosen)
    : QDialog(parent) {
    constexpr int across = 12;
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (int place = 0; const QFileInfo& file : QDir(":/pictures").entryInfoList(QDir::Files, QDir::Name)) {
        const std::string name = file.baseName().toStdString();
        auto* button = new PictureButton(store, "builtin-" + name, Wording::face(PictureFace{name}), 56);
        button->setObjectName(file.baseName());
        connect(button, &QPushButton::clicked, this, [this, chosen, name] {
            accept();
            chosen("builtin-" + name);
        });
        grid->addWidget(button, place / across, place % across);
        ++place;
    }
    ui::fill_dialog(this, tr("Built-in pictures"),
                    ui::column({ui::label(tr("Built-in pictures"), "heading"), grid,
                                ui::row({ui::stretch, ui::button(tr("Cancel"), "cancel", [this] { reject(); })})}));
    open();
}

RecordDialog::RecordDialog(QWidget* parent, Speech& speech, const QString& word,
                           const std::function<void(const std::string& wav)>& kept)
    : QDialog(parent), speech_(speech), problem_(ui::paragraph("", "error", "problem")),
      record_(ui::button(tr("Record"), "record", [this] { start_or_stop(); })),
      hear_(ui::button(tr("Hear it"), "hear", [this] { speech_.play(wav_); })), keep_(ui::button(
                                                                                    tr("Keep it"), "confirm",
                                                                                    [this, kept] {
                                                                                        accept();
                                                                                        kept(wav_);
                                                                                    },
                                                                                    "primary")) {
    loudness_->setTextVisible(false);
    loudness_->setAccessibleName(tr("Loudness"));
    ui::fill_dialog(
        this, tr("Record"),
        ui::column(
            {ui::paragraph(word, "title"), ui::paragraph(tr("Press Record, say the word, and press Stop."), "muted"),
             loudness_, problem_,
             ui::row({record_, hear_, ui::stretch, ui::button(tr("Cancel"), "cancel", [this] { reject(); }), keep_})}));
    problem_->hide();
    hear_->setEnabled(false);
    keep_->setEnabled(false);
    connect(&microphone_, &Microphone::heard, this,
            [this](double loudness) { loudness_->setValue(static_cast<int>(100 * std::sqrt(loudness))); });
    connect(
        &microphone_, &Microphone::full, this,
        [this] {
            if (microphone_.is_on()) {
                start_or_stop();
            }
        },
        Qt::QueuedConnection);
    open();
    record_->setFocus();
}

void RecordDialog::start_or_stop() {
    wav_.clear();
    if (!microphone_.is_on()) {
        ui::say(problem_, microphone_.start() ? "" : tr("This computer has no microphone, or may not use it."));
    } else if (const media::Sound sound = microphone_.stop(); sound.samples.empty()) {
        ui::say(problem_, tr("Nothing was heard. Check that the microphone is on."));
    } else {
        wav_ = media::as_wav(sound);
        speech_.play(wav_);
    }
    loudness_->reset();
    record_->setText(microphone_.is_on() ? tr("Stop") : tr("Record"));
    hear_->setEnabled(!wav_.empty());
    keep_->setEnabled(!wav_.empty());
}

} // namespace pairlez::qt
