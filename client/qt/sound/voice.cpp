#include "client/qt/sound/voice.hpp"

#include <QTextToSpeech>

namespace pairlez::qt {
namespace {

class SystemVoice final : public Voice {
    QList<QLocale> start() override {
        engine_ = new QTextToSpeech(this);
        return engine_->state() == QTextToSpeech::Error ? QList<QLocale>() : engine_->availableLocales();
    }

    void utter(const QString& text, const QLocale& locale, double volume) override {
        if (std::exchange(locale_, locale) != locale) {
            engine_->setLocale(locale);
        }
        engine_->setVolume(volume);
        engine_->say(text);
    }

    QTextToSpeech* engine_ = nullptr;
    QLocale locale_ = QLocale::c();
};

/// The region's own voice, or else the language's usual one, or else any of that language.
std::optional<QLocale> nearest_locale(const QList<QLocale>& offered, const QString& language_tag) {
    const QLocale wanted(language_tag);
    const auto distance = [&](const QLocale& each) {
        return std::tuple(each.language() != wanted.language(), each != wanted, each != QLocale(wanted.language()));
    };
    const auto nearest = std::ranges::min_element(offered, {}, distance);
    const bool is_spoken =
        nearest != offered.end() && nearest->language() == wanted.language() && wanted.language() != QLocale::C;
    return is_spoken ? std::optional(*nearest) : std::nullopt;
}

} // namespace

void Voice::prepare() {
    if (!locales_) {
        locales_ = start();
    }
    if (locales_->isEmpty()) {
        Q_EMIT lacks_engine();
    }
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
    if (const auto locale = nearest_locale(locales_.value(), language_tag)) {
        utter(text, *locale, volume);
    } else if (!locales_.value().isEmpty()) {
        Q_EMIT lacks_language(language_tag);
    }
}

std::unique_ptr<Voice> system_voice() {
    return std::make_unique<SystemVoice>();
}

} // namespace pairlez::qt
