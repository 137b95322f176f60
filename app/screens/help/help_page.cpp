#include "app/screens/help/help_page.h"

#include "app/ui/picture_box.h"
#include "app/ui/see_through.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace serpentine {
namespace {

QWidget* cardFor(const HelpTopic& topic) {
    auto* title = new QLabel(topic.title);
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    auto* text = new QLabel(topic.text);
    text->setTextFormat(Qt::PlainText);
    text->setProperty("role", "quiet");
    text->setWordWrap(true);

    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setFocusPolicy(Qt::TabFocus);
    card->setAccessibleName(topic.title);
    card->setAccessibleDescription(topic.text);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(3);
    grid->addWidget(new PictureBox(topic.picture, {5.4, 4.6}), 0, 0, 4, 1);
    grid->addWidget(title, 1, 1);
    grid->addWidget(text, 2, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(3, 1);
    return card;
}

} // namespace

HelpPage::HelpPage(const QList<Section>& sections, int first) {
    setDocumentMode(true);
    for (const Section& section : sections) {
        auto* topics = new QWidget;
        auto* grid = new QGridLayout(topics);
        grid->setContentsMargins(0, 10, 0, 0);
        grid->setSpacing(10);
        for (int index = 0; const HelpTopic& topic : section.topics) {
            grid->addWidget(cardFor(topic), index / 2, index % 2);
            grid->setColumnStretch(index++ % 2, 1);
        }
        auto* scroller = new QScrollArea;
        scroller->setAccessibleName(section.title);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidgetResizable(true);
        scroller->setWidget(topics);
        scroller->setFocusPolicy(Qt::NoFocus);
        letSceneryThrough(*scroller);
        addTab(scroller, section.title);
    }
    setCurrentIndex(first);
}

} // namespace serpentine
