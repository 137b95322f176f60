#include "app/screens/together/message_view.h"

#include "app/ui/picture_box.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

#include <QBoxLayout>
#include <QLabel>

namespace serpentine {

MessageView::MessageView(const QString& name)
    : mascot_(new PictureBox({}, {9, 8})), headline_(new QLabel), sentence_(new QLabel),
      buttons_(new QHBoxLayout) {
    setObjectName(name);
    headline_->setProperty("role", "greeting");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(40, 0, 40, 0);
    column->addStretch();
    column->addWidget(mascot_, 0, Qt::AlignHCenter);
    for (QLabel* label : {headline_, sentence_}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    buttons_->setAlignment(Qt::AlignHCenter);
    column->addSpacing(8);
    column->addLayout(buttons_);
    column->addStretch();
}

void MessageView::setMessage(const QString& headline, const QString& sentence, Mascot::Mood mood) {
    if (headline == headline_->text() && sentence == sentence_->text())
        return;
    mascot_->setPicture([mood](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintMascot(painter, area, {Mascot::Stance::Coiled, mood, {0, 0.4}}, theme);
    });
    headline_->setText(headline);
    sentence_->setText(sentence);
    setAccessibleName(headline);
    setAccessibleDescription(sentence);
    if (isVisible())
        announce(*this, Prose::paragraph({headline, sentence}));
}

void MessageView::addButton(QWidget* button) {
    buttons_->addWidget(button);
}

} // namespace serpentine
