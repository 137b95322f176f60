#include "app/ui/titled_page.h"

#include "resources/theme/typography.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <cmath>

namespace serpentine {

TitledPage::TitledPage(const QString& title, QWidget* content) : title_(new QLabel(title)) {
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* back = new QPushButton("←  " + tr("Back"));
    back->setObjectName("back");
    back->setAccessibleName(tr("Back"));
    back->setAutoDefault(true);
    connect(back, &QPushButton::clicked, this, &TitledPage::backRequested);

    auto* page = new QVBoxLayout(this);
    page->setSizeConstraint(QLayout::SetNoConstraint);
    auto* header = new QHBoxLayout;
    page->addLayout(header);
    header->setSpacing(16);
    header->addWidget(back);
    header->addWidget(title_, 1);
    page->addWidget(content, 1);
    setFocusProxy(content);
}

void TitledPage::resizeEvent(QResizeEvent* /*event*/) {
    // Lists grow by showing more as well, so their text grows less than a game's.
    const qreal scale = std::pow(scaleFor(size()), 0.75);
    setFont(sized(parentWidget()->font(), scale));
    title_->setFont(sized(font(), 1.7, true));
    const int margin = qRound(12 * scale);
    layout()->setContentsMargins(margin + 4, margin, margin + 4, margin);
    layout()->setSpacing(margin);
}

} // namespace serpentine
