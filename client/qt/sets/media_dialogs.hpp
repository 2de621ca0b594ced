#pragma once

#include "client/qt/sound/microphone.hpp"
#include "client/qt/sound/speech.hpp"
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace pairlez::qt {

/// Offers the pictures that come with Pairlez.
class BuiltInPictureDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BuiltInPictureDialog)

public:
    BuiltInPictureDialog(QWidget* parent, MediaStore& store, const std::function<void(const std::string& id)>& chosen);
};

/// Records one word, and lets it be heard before it is kept.
class RecordDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RecordDialog)

public:
    RecordDialog(QWidget* parent, Speech& speech, const QString& word,
                 const std::function<void(const std::string& wav)>& kept);

private:
    void start_or_stop();

    Speech& speech_;
    Microphone microphone_;
    std::string wav_;
    QProgressBar* loudness_ = new QProgressBar;
    QLabel* problem_;
    QPushButton* record_;
    QPushButton* hear_;
    QPushButton* keep_;
};

} // namespace pairlez::qt
