#include "app/screens/help/help_page.h"

#include "app/ui/see_through.h"
#include "app/ui/showcase.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace serpentine {
namespace {

QWidget* cardFor(const HelpTopic& topic) {
    constexpr qreal pictureAspect = 2.2;
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setFocusPolicy(Qt::TabFocus);
    card->setAccessibleName(topic.title);
    card->setAccessibleDescription(topic.text);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(9, 9, 9, 14);
    column->setSpacing(3);
    column->addWidget(new Showcase(topic.picture, pictureAspect));
    for (const auto& [words, role] : {std::pair(topic.title, "heading"), {topic.text, "quiet"}}) {
        auto* label = new QLabel;
        label->setTextFormat(Qt::PlainText);
        label->setText(words);
        label->setProperty("role", role);
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    column->addStretch(1);
    return card;
}

/// The cards of one section, in as many columns as suit its width.
class TopicCards : public QScrollArea {
public:
    explicit TopicCards(const HelpPage::Section& section) : grid_(new QGridLayout(new QWidget)) {
        grid_->setContentsMargins(0, 0, 4, 0);
        grid_->setSpacing(10);
        for (const HelpTopic& topic : section.topics)
            grid_->addWidget(cards_.emplace_back(cardFor(topic)));
        setAccessibleName(section.title);
        setFrameShape(NoFrame);
        setViewportMargins(0, 6, 0, 0);
        setWidgetResizable(true);
        setWidget(grid_->parentWidget());
        setFocusPolicy(Qt::NoFocus);
        letSceneryThrough(*this);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        constexpr int mostColumns = 3;
        const int columns = width() < 42 * fontMetrics().height() ? 2 : mostColumns;
        for (int place = 0; place < cards_.size(); ++place) {
            grid_->removeWidget(cards_[place]);
            grid_->addWidget(cards_[place], place / columns, place % columns);
        }
        for (int column = 0; column < mostColumns; ++column)
            grid_->setColumnStretch(column, column < columns ? 1 : 0);
        QScrollArea::resizeEvent(event);
    }

private:
    QGridLayout* grid_;
    QWidgetList cards_;
};

} // namespace

HelpPage::HelpPage(const QList<Section>& sections, int first) {

    for (const Section& section : sections)
        addTab(new TopicCards(section), section.title);
    setCurrentIndex(first);
}

} // namespace serpentine
