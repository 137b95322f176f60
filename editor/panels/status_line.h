#pragma once

#include <QWidget>

class QLabel;

namespace serpentine {

/// The current cell, a hint or a message, and the verdict on the board.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine();

    /// Cut short if it has to be, with the whole of it as a tooltip.
    void setMessage(const QString& message);
    /// A message that a screen reader is told of too.
    void report(const QString& news);
    void setVerdict(const QString& verdict);
    void setPlace(const QString& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void elide();

    QString wholeMessage_;
    QLabel* message_;
    QLabel* verdict_;
    QLabel* place_;
};

} // namespace serpentine
