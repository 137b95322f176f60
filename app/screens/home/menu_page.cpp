#include "app/screens/home/menu_page.h"

#include "app/ui/button.h"

namespace serpentine {

MenuPage::MenuPage(const QList<Command>& commands) {
    for (const Command& command : commands) {
        // The places to go to come first, and stand out.
        auto* button =
            new Button(command.id, command.text,
                       2 * buttons_.size() < commands.size() ? tones::blue : tones::slate,
                       command.symbol, this);
        connect(button, &Button::clicked, this, command.run);
        buttons_ << button;
    }
    setFocusProxy(buttons_.first());
}

void MenuPage::resizeEvent(QResizeEvent* /*event*/) {
    const int rows = static_cast<int>(buttons_.size() + 1) / 2;
    const QSize cell =
        QSize(400, 104).scaled(width() / 2, height() / rows, Qt::KeepAspectRatio) * 0.94;
    const QPoint corner = rect().center() - QPoint(cell.width(), rows * cell.height() / 2);
    for (int index = 0; index < buttons_.size(); ++index)
        buttons_[index]->setGeometry(
            QRect(corner + QPoint(index % 2 * cell.width(), index / 2 * cell.height()), cell) -
            (QMargins() + cell.height() / 12));
}

} // namespace serpentine
