#pragma once

#include "app/ui/panel.h"

#include <QDeadlineTimer>
#include <QTimer>

class QLabel;

namespace serpentine {

/// A message that needs no answer and does not stop play. It lies over the bottom of its parent,
/// or as near to the bottom or the top as it can without hiding a control.
class NoticeBar : public Panel {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void post(const QString& message);
    /// Call when what lies under it has changed.
    void placeAgain();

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
