#include "client/qt/sound/voice.hpp"

namespace pairlez::qt {

const QList<Speaker>& Voice::speakers() {
    if (!speakers_) {
        speakers_ = start();
    }
    return *speakers_;
}

void Voice::prepare() {
    if (speakers().isEmpty()) {
        Q_EMIT lacks_engine();
    }
}

void Voice::look_for(const QString& language_tag) {
    QMetaObject::invokeMethod(
        this,
        [this, language_tag] {
            if (speaker_for(speakers(), language_tag)) {
                Q_EMIT language_found(language_tag);
            }
        },
        Qt::QueuedConnection);
}

void Voice::say_soon(const QString& text, const QString& language_tag, double volume) {
    QMetaObject::invokeMethod(
        this,
        [this, text, language_tag, volume, number = ++newest_] {
            prepare();
            if (number == newest_) {
                say(text, language_tag, volume);
            }
        },
        Qt::QueuedConnection);
}

void Voice::say(const QString& text, const QString& language_tag, double volume) {
    if (const auto speaker = speaker_for(speakers(), language_tag)) {
        utter(text, *speaker, volume);
    } else if (!speakers().isEmpty()) {
        Q_EMIT lacks_language(language_tag);
    }
}

} // namespace pairlez::qt
