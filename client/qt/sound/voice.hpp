#pragma once

#include "client/qt/sound/speaker.hpp"

#include <QObject>

#include <atomic>
#include <memory>
#include <optional>

namespace pairlez::qt {

/// A speech engine. Its calls may block, so it lives on a thread of its own.
class Voice : public QObject {
    Q_OBJECT

public:
    /// Starts the engine, if that has not been done.
    void prepare();

    /// Any thread may call this. It does not block, and this word replaces one that is still waiting.
    void say_soon(const QString& text, const QString& language_tag, double volume);

    /// Any thread may call this. `language_found` follows if the engine has a voice for that language.
    void look_for(const QString& language_tag);

Q_SIGNALS:
    void language_found(const QString& language_tag);
    void lacks_engine();
    void lacks_language(const QString& language_tag);

private:
    /// Returns the engine's voices, or none if there is no engine.
    virtual QList<Speaker> start() = 0;
    virtual void utter(const QString& text, const Speaker& speaker, double volume) = 0;

    const QList<Speaker>& speakers();
    void say(const QString& text, const QString& language_tag, double volume);

    std::optional<QList<Speaker>> speakers_;
    std::atomic<int> newest_ = 0;
};

/// Makes a voice that uses the system's speech engine, without starting it.
std::unique_ptr<Voice> system_voice();

} // namespace pairlez::qt
