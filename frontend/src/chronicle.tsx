import { Chronicle } from "./chronicle/Chronicle";
import { mount } from "./ui/page";

mount(<Chronicle />);
