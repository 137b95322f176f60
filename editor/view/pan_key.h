#pragma once

#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

#include <functional>

namespace serpentine {

/// Knows whether Space is held for panning, wherever in the window the focus is. While the mouse
/// points at the board, a Space meant for another control reaches it only once it is clear that no
/// pan follows.
class PanKey : public QObject {
    Q_OBJECT

public:
    PanKey(QWidget& canvas, std::function<bool()> mouseIsOnBoard);

    bool isHeld() const { return held_; }
    /// Call this when a pan begins, so that the withheld Space is never delivered.
    void use() { owed_ = nullptr; }

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool press(QWidget& receiver, const QKeyEvent& event);
    void setHeld(bool held);
    void typeWhatIsOwed();

    QWidget& canvas_;
    std::function<bool()> mouseIsOnBoard_;
    QPointer<QWidget> owed_;
    bool held_ = false;
    bool withheld_ = false;
    bool typing_ = false;
};

} // namespace serpentine
