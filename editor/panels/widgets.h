#pragma once

#include <QAction>
#include <QKeySequence>
#include <QWidget>

#include <functional>

class QLabel;
class QLayout;
class QScrollArea;

/// Small parts that several of the editor's panels are made from.
namespace serpentine {

/// A line one pixel thick between two parts of the page.
class Rule : public QWidget {
public:
    explicit Rule(Qt::Orientation orientation);
};

/// Plain text that wraps, in one of DeskStyle's roles or none.
QLabel* paragraph(const QString& text = {}, const char* role = nullptr);

/// A frameless area that scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

/// Empties a layout. Its widgets are deleted later, since one of them may be the caller.
void clearLayout(QLayout& layout);

/// An action whose keys work only while the focus is inside `page`, and so only while it shows.
/// A key that is held acts once.
QAction* pageAction(QWidget& page, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);

} // namespace serpentine
