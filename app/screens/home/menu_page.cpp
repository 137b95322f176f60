#include "app/screens/home/menu_page.h"

#include "app/ui/button.h"

namespace serpentine {

MenuPage::MenuPage(const QList<Command>& commands) {
    constexpr int placesToGo = 4;
    for (const Command& command : commands) {
        // The places to go to come first, and stand out.
        const Tone& tone = buttons_.size() < placesToGo ? tones::blue : tones::slate;
        auto* button = new Button(command.id, command.text,
                                  buttons_.isEmpty() ? tones::orange : tone, command.symbol, this);
        button->setHasNews(command.hasNews);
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
    const QMargins gaps = QMargins() + cell.height() / 12;
    for (int place = 0; QWidget* button : std::as_const(buttons_)) {
        const QPoint offset(place % 2 * cell.width(), place / 2 * cell.height());
        button->setGeometry(QRect(corner + offset, cell) - gaps);
        ++place;
    }
}

} // namespace serpentine
