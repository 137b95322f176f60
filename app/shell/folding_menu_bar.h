#pragma once

#include <QMenuBar>

namespace serpentine {

/// A menu bar that is out of sight unless it is pinned or in use. F10, or Alt with a menu's letter,
/// unfolds it.
class FoldingMenuBar : public QMenuBar {
public:
    explicit FoldingMenuBar(QWidget* window);

    void setPinned(bool pinned);
    /// Opens this menu, or else the first.
    void unfold(QAction* menu = nullptr);

protected:
    void actionEvent(QActionEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;

private:
    void foldSoon();

    bool pinned_ = false;
};

} // namespace serpentine
