import "./findings-card";
import "./status-card";
