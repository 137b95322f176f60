#pragma once

#include "app/ui/panel.h"

#include <QDeadlineTimer>
#include <QTimer>

class QLabel;

namespace serpentine {

/// A message over the bottom of its parent that needs no answer and does not stop play.
class NoticeBar : public Panel {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void post(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }

private:
    void place();

    QLabel* label_;
    QTimer hideTimer_{this};
    QDeadlineTimer justPosted_;
};

} // namespace serpentine
