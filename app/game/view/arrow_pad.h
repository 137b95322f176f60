#pragma once

#include "core/base/cell.h"

#include <QWidget>

namespace serpentine {

class Button;

/// Four arrows for a thumb, laid out like a keyboard's. An arrow acts as soon as it is touched, and
/// never takes the focus from the board.
class ArrowPad : public QWidget {
    Q_OBJECT

public:
    explicit ArrowPad(QWidget* parent);

Q_SIGNALS:
    void pressed(serpentine::Direction way);

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void nameArrows();

    QList<Button*> arrows_; ///< By Direction.
};

} // namespace serpentine
