#pragma once

#include <QWidget>

class QTabWidget;

namespace serpentine {

class CheckPanel;
class PalettePanel;
class PropertyPanel;

/// The palette, above the check and the properties: as two tabs, or both at once if there is room.
class Sidebar : public QWidget {
    Q_OBJECT

public:
    Sidebar(PalettePanel* palette, CheckPanel* check, PropertyPanel* properties);

    /// Chooses the sidebar's width and layout for an editor page of this size.
    void fitTo(QSize page);
    void setProblemCount(int problems);
    void showCheck();
    bool showsCheck() const;

Q_SIGNALS:
    void tabChanged();

private:
    QTabWidget* upper_;
    QTabWidget* lower_;
    QWidget* properties_;
};

} // namespace serpentine
