#include "app/ui/titled_page.h"

#include "app/ui/button.h"
#include "app/ui/panel.h"
#include "app/ui/ribbon.h"
#include "resources/theme/cards.h"
#include "resources/theme/desk_style.h"
#include "resources/theme/typography.h"

#include <QBoxLayout>

#include <cmath>

namespace serpentine {

TitledPage::TitledPage(const QString& title, QWidget* content, QWidget* corner) : corner_(corner) {
    auto* back = new Button("back", tr("Back"), tones::slate, Symbol::Back, this);
    connect(back, &QPushButton::clicked, this, &TitledPage::backRequested);
    back_ = back;
    title_ = new Ribbon(title, tones::purple, this);
    panel_ = new Panel(this);
    panel_->lower();
    (new QVBoxLayout(panel_))->addWidget(content);
    if (corner)
        corner->setParent(this);
    setFocusProxy(content);
}

void TitledPage::resizeEvent(QResizeEvent* /*event*/) {
    // Lists grow by showing more as well, so their text grows less than a game's.
    const qreal scale = std::pow(scaleFor(size()), 0.75);
    setFont(readingFont(parentWidget()->font(), 1.03 * scale));
    for (QLabel* label : findChildren<QLabel*>())
        if (roleOf(label) == u"heading")
            label->setFont(headingFont(font()));
        else if (roleOf(label) == u"greeting")
            label->setFont(headingFont(font(), 1.6));

    // The smallest window has no room to spare for scenery.
    const int side = 6 + std::max(width() - 800, 0) / 9;
    const int edge = 4 + std::max(height() - 600, 0) / 16;
    const int header = qRound(58 * scale);
    const int gap = qRound(10 * scale);
    panel_->setGeometry(rect().adjusted(side, edge + header * 2 / 5, -side, -edge));
    panel_->layout()->setContentsMargins(gap, header / 2, gap, gap * 2 / 3);

    const int inset = side + 2 * gap;
    const auto sizeOf = [height = header * 6 / 7](const QWidget* button) {
        const QSize natural = button->sizeHint();
        return QSize(natural.width() * height / natural.height(), height);
    };
    back_->setGeometry({QPoint(inset, edge), sizeOf(back_)});
    if (corner_)
        corner_->setGeometry(
            {QPoint(width() - inset - sizeOf(corner_).width(), edge), sizeOf(corner_)});
    const int taken = inset + std::max(back_->width(), corner_ ? corner_->width() : 0) + gap;
    title_->setGeometry(taken, edge, width() - 2 * taken, header);
}

} // namespace serpentine
