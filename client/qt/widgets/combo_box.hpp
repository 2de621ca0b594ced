#pragma once

#include <QComboBox>

namespace pairlez::qt {

/// A combo box in the theme's look, which long entries do not widen.
class ComboBox : public QComboBox {
public:
    explicit ComboBox(const char* name);

    /// Offers these numbers and `current`, in order, and shows `current`.
    void offer(QList<int> numbers, int current, const std::function<QString(int)>& caption);
    int number() const { return currentData().toInt(); }

private:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace pairlez::qt
