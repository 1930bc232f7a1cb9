import type { StorySummary } from "./api/types";
import { Library } from "./library/Library";
import { embedded, mount } from "./ui/page";

mount(<Library initial={embedded<StorySummary[]>()} />);
