// Asks the browser to keep the saves, and tells the player where it will not.

import { showBar } from "./bar.js";

const TOLD = "powerwalk-told-of-eviction";

/** Safari, and on an iPhone or an iPad, every browser. */
const isWebKit = navigator.vendor.startsWith("Apple");
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/**
 * Call it once some of the player's work has been stored, as Firefox asks them.
 * @param {() => void} exportAdventure
 */
export async function keepSaves(exportAdventure) {
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const warning = warningFor(Boolean(isKept));
  if (warning) showBar("lasting", warning, "Export my adventure", exportAdventure);
}

/** @param {boolean} isKept */
function warningFor(isKept) {
  if (isWebKit && isInForeignFrame())
    return `Inside another site's page, this browser deletes your saves when it closes. Export your
      adventure before you leave, and import it next time.`;
  if (isKept || (isWebKit && isInstalled)) return null;
  if (isWebKit)
    return `This browser deletes your saves after a week without a visit. To keep them, add Powerwalk to
      your home screen or Dock, from the Share menu, and play there. An export carries your adventure over.`;
  // Other browsers delete only when they are short of space, which is worth saying once.
  if (!isFirstTime()) return null;
  return `This browser may delete your saves if it runs short of space. To keep them, install Powerwalk or
    add it to your home screen, or export your adventure now and then.`;
}

function isInForeignFrame() {
  try {
    return top?.origin !== origin;
  } catch {
    return true;
  }
}

function isFirstTime() {
  try {
    const wasTold = localStorage.getItem(TOLD);
    localStorage.setItem(TOLD, "yes");
    return !wasTold;
  } catch {
    return true;
  }
}
