#pragma once

#include <QLabel>

#include <functional>

class QAbstractAxis;
class QAbstractSeries;
class QChartView;

namespace pairlez::qt {

/// A captioned chart in the theme's look, or a sentence in its place.
class ChartFrame : public QWidget {
protected:
    /// The vertical axis, which is ruled at nothing, half way and the top.
    struct Scale {
        double top = 1;
        std::function<QString(double)> text_of;
    };

    explicit ChartFrame(const char* name);

    void set_caption(const QString& caption);
    void show_sentence(const QString& sentence);

    /// Takes over `series` and `across`. `description` says the same to someone who cannot see it.
    void show_series(QAbstractSeries* series, QAbstractAxis* across, const Scale& scale, const QString& description);

    /// The least even multiple of `step` that holds `value`, so that half way is a round number too.
    static double round_top(double value, double step);

private:
    QLabel* caption_;
    QLabel* sentence_;
    QChartView* view_;
};

} // namespace pairlez::qt
